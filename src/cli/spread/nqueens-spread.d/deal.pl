# Usage: deal.pl SAVER HOSTS [--parts PARTS] N
#
# The dealer: finds out which hosts can count, and has GNU parallel deal the missing parts to them.
# The records go to stdout, which the saver reads. SAVER is its process ID, and it is our parent.
use strict;
use warnings;
use feature 'state';

use File::Spec;
use File::Temp;
use POSIX qw(setsid);

use Children qw(start_child wait_for_children text_of);
use Logins qw(split_logins name_of parallel_through);
use Messages qw(tell_user fail last_words);

my ($saver, $hosts, @count) = @ARGV;
my $n = $count[-1];

my $seconds_to_answer = 120;    # for the tiny count that checks a host
my $tries_for_each_host = 10;

# A session of our own keeps the terminal from us, from parallel and from ssh. So nobody here can
# ask a question on it, and its signals reach the saver alone. We pause and end when the saver does.
setsid();
open STDIN, '<', '/dev/null';

# By default, TERM would leave us no time to tidy up.
my $is_terminated = 0;
$SIG{TERM} = sub { $is_terminated = 1 };

# Some releases of parallel refuse a TMPDIR with a bracket or an accent in its name.
delete $ENV{TMPDIR} if File::Spec->tmpdir =~ m{[^A-Za-z0-9_/.+-]};

# Perl removes this folder, and no other, when we exit. Parallel's own files go there too.
my $scratch = File::Temp->newdir('nqueens-spread-XXXXXXXX', TMPDIR => 1);
$ENV{TMPDIR} = "$scratch";

check_parallel();
my @logins = hosts_that_can_count(split_logins($hosts));
fail('no host can count') if !@logins;
deal_parts(@logins);

# A process whose parent has ended, however that came about, is given another parent.
sub must_stop {
    return $is_terminated || getppid() != $saver;
}

# moreutils has another program of this name, which does not know these options.
sub check_parallel {
    my $answer = File::Temp->new(DIR => $scratch);
    my $child = start_child(['parallel', '--plain', '--minversion', 1], output => $answer);
    my %status = wait_for_children([$child], \&must_stop);
    return if $status{$child} == 0;
    fail('the parallel on the PATH is not GNU parallel, or fails: ' . last_words(text_of($answer)));
}

# The command that parallel gives to every host, with a part in place of the {}. It chooses the
# program by NQUEENS_LOCAL, which only this machine has: ssh.pl keeps it from the others.
#
# Parallel cannot end a job that is still starting or logging in. So the job first writes an empty
# line, which fails if nobody is listening any more.
sub count_command {
    my ($size) = @_;
    my $remote = $ENV{NQUEENS_REMOTE} || 'nqueens';
    $ENV{NQUEENS_LOCAL} = 'nqueens';
    return "sh -c 'echo && \${NQUEENS_LOCAL:-$remote} --record --part {} $size'";
}

# Asks all hosts at once for one half of the count for N = 1.
sub hosts_that_can_count {
    my @checks = map { start_check($_) } @_;
    my %status = wait_for_children([map { $_->{child} } @checks], \&must_stop);

    my @admitted;
    for my $check (@checks) {
        my $name = name_of($check->{login});
        my $words = last_words(text_of($check->{answer}));
        if ($status{ $check->{child} } != 0) {
            tell_user("not using $name: $words");
        } elsif (!adds_up($check->{answer})) {
            tell_user("not using $name: its answer does not add up with ours: $words");
        } else {
            push @admitted, $check->{login};
        }
    }
    return @admitted;
}

sub start_check {
    my ($login) = @_;
    my $answer = File::Temp->new(DIR => $scratch);
    my @parallel = parallel_through(['ssh.pl'], $login);
    my @command = (@parallel, '--timeout', $seconds_to_answer, count_command(1), ':::', '1/2');
    my $child = start_child(\@command, output => $answer);
    return { login => $login, answer => $answer, child => $child };
}

# Whether the file holds a record that this machine's nqueens accepts beside its own other half.
sub adds_up {
    my ($answer) = @_;
    my $sum = 'nqueens --record --part 2/2 1 | nqueens --sum - "$1" >/dev/null 2>&1';
    return system('sh', '-c', $sum, 'sh', "$answer") == 0;
}

# The missing parts may be a billion, so parallel takes them from a pipe as it needs them.
sub deal_parts {
    my @admitted = @_;
    local $SIG{PIPE} = 'DEFAULT';    # lets nqueens end in silence if parallel stops reading
    open my $parts, '-|', 'nqueens', '--missing', @count or fail("cannot run nqueens: $!");
    my @parallel = parallel_through(['attempt.pl', 'ssh.pl'], @admitted);
    my $tries = $tries_for_each_host * @admitted;
    my @command = (@parallel, '--ungroup', '--retries', $tries, count_command($n));
    my $child = start_child(\@command, input => $parts);
    wait_for_children([$child], \&must_stop, sub { pause_with_saver($child) });
}

# While Ctrl-Z has stopped the saver, parallel must deal no part. Its jobs go on to their end. This
# goes by the saver's state, and not by a signal, which could be missed. A stopped parallel could
# not answer TERM, so the pause ends when we must stop.
sub pause_with_saver {
    my ($parallel) = @_;
    state $is_paused = 0;
    my $must_pause = is_saver_stopped() && !must_stop();
    return if $must_pause == $is_paused;
    kill $must_pause ? 'STOP' : 'CONT', $parallel;
    $is_paused = $must_pause;
}

# A Linux machine may have no ps, or BusyBox's, which lacks -p. Other systems may have no /proc.
sub is_saver_stopped {
    return scalar(`ps -o stat= -p $saver` =~ /T/) if $^O ne 'linux';
    open my $status, '<', "/proc/$saver/status" or return 0;
    return scalar grep { /^State:\s+T/ } <$status>;
}
