# Usage: attempt.pl COMMAND... HOST -- REMOTE_COMMAND...
#
# One attempt to have a part counted on an ssh host. Parallel runs this in place of ssh. It succeeds
# only if the host answers with a record; after a failure, parallel deals the part again.
#
# A host that is down fails at once, and would use up all tries within seconds. So each failure in a
# row is followed by a longer pause. A file in the dealer's folder, TMPDIR, remembers the last one.
use strict;
use warnings;

use File::Temp;
use List::Util qw(min);

use Children qw(start_child text_of);
use Logins qw(name_of);
use Messages qw(tell_user fail last_words);

my $first_pause = 2;    # seconds
my $longest_pause = 60;

# The format is that of ../../README.md. The saver checks what the record says.
my $record_pattern = qr{nqueens \S+ N \d+ part \d+/\d+ pass \S+ share \d+ check [0-9a-f]{8}};

my ($ssh_command) = split / -- /, "@ARGV";
my $host = name_of($ssh_command);
my $login_as_file_name = substr($ssh_command =~ s/\W/_/gr, -200);    # the host is at its end
my $pause_file = "$ENV{TMPDIR}/pause-$login_as_file_name";

my $answer = output_and_errors_of(@ARGV);
my @records = $answer =~ /$record_pattern/g;
if (@records) {
    hand_to_saver($_) for @records;
    unlink $pause_file;
    exit 0;
}

my $last_pause = remembered_pause();
tell_user("$host dropped out: " . last_words($answer)) if !$last_pause;
my $pause = $last_pause ? min(2 * $last_pause, $longest_pause) : $first_pause;
remember_pause($pause);
system 'sleep', $pause;
exit 1;

sub output_and_errors_of {
    my @command = @_;
    my $output = File::Temp->new;
    my $child = start_child(\@command, output => $output);
    waitpid $child, 0;
    return text_of($output);
}

# The saver may have ended a moment ago, and the part may have taken hours.
sub hand_to_saver {
    my ($record) = @_;
    local $SIG{PIPE} = 'IGNORE';
    syswrite STDOUT, "$record\n" or fail("not saved; keep this record: $record");
}

# 0 if the host's last attempt did not fail.
sub remembered_pause {
    open my $file, '<', $pause_file or return 0;
    return scalar <$file>;
}

sub remember_pause {
    my ($seconds) = @_;
    open my $file, '>', $pause_file or fail("cannot write $pause_file: $!");
    print {$file} $seconds;
}
