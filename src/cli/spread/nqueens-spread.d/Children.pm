# Starts other programs, waits for them, and reads what they wrote.
package Children;
use strict;
use warnings;

use Exporter qw(import);
use POSIX qw(SEEK_SET WNOHANG _exit);

our @EXPORT_OK = qw(start_child wait_for_children text_of);

my $seconds_between_looks = 0.05;

# Returns the child's process ID. The optional `input` and `output` are file handles, and `output`
# takes the child's errors too.
sub start_child {
    my ($command, %streams) = @_;
    my $child = fork // die "cannot fork: $!";
    return $child if $child != 0;

    if ($streams{input}) {
        open STDIN, '<&', $streams{input};
    }
    if ($streams{output}) {
        open STDOUT, '>&', $streams{output};
        open STDERR, '>&', $streams{output};
    }
    # Perl warns if exec fails. A plain exit would then run the parent's tidying up.
    exec @$command or _exit(1);
}

# Returns each child's process ID with its status. But once the function `must_stop` returns true,
# this ends the children, and then the program. The optional function `each_second` is called
# during the wait.
#
# GNU parallel answers TERM by ending all its jobs. In its first moments it ignores the signal, so
# the signal is repeated until it has gone.
sub wait_for_children {
    my ($children, $must_stop, $each_second) = @_;
    my @running = @$children;
    my %status;
    my $last_second = 0;
    while (@running) {
        if ($each_second && time != $last_second) {
            $last_second = time;
            $each_second->();
        }
        kill 'TERM', @running if $must_stop->();
        select undef, undef, undef, $seconds_between_looks;    # sleep takes whole seconds only
        for my $child (@running) {
            $status{$child} = $? if waitpid($child, WNOHANG) != 0;
        }
        @running = grep { !exists $status{$_} } @running;
    }
    exit 1 if $must_stop->();
    return %status;
}

# All that a child has written to its `output`.
sub text_of {
    my ($output) = @_;
    seek $output, 0, SEEK_SET;
    return join '', <$output>;
}

1;
