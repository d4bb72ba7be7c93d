# Usage: start.pl HOSTS [--parts PARTS] N
#
# Checks the request, starts the dealer (deal.pl), and then becomes the saver: the `nqueens --save`
# that reads what the dealer prints. So the process that the user started is the one that holds the
# lock, shows the progress and gives the exit status. Signals need no handling here. They end the
# saver, or under nohup they do not, and the dealer ends when the saver has.
use strict;
use warnings;

use Logins qw(split_logins name_of holds_password fault_of);
use Messages qw(tell_user fail);

my ($hosts, @count) = @ARGV;

if (holds_password(join "\n", @count, $hosts)) {
    tell_user('ps would show a password to all users: '
            . 'put it in the variable SSHPASS, and write USER:@HOST');
    exit 2;
}
for my $login (split_logins($hosts)) {
    my $fault = fault_of($login) or next;
    my $name = name_of($login);
    tell_user("cannot use \"$name\" as a login: $fault");
    exit 2;
}

my $action = '--resume';    # of a finished count, this only prints the total
if (has_missing_parts()) {
    my $saver = $$;    # exec keeps the process ID
    my $home = $ENV{NQUEENS_SPREAD_HOME};
    my @dealer = ($^X, '-I', $home, "$home/deal.pl", $saver, $hosts, @count);
    open STDIN, '-|', @dealer or fail("cannot run perl: $!");
    $action = '--save';
}
exec 'nqueens', $action, @count or fail("cannot run nqueens: $!");

# If nqueens refuses the arguments or the folder, it has said why, and its status becomes ours.
sub has_missing_parts {
    local $SIG{PIPE} = 'DEFAULT';    # lets nqueens end in silence when we stop reading
    open my $missing, '-|', 'nqueens', '--missing', @count or fail("cannot run nqueens: $!");
    my $first_part = <$missing>;
    my $has_succeeded = close $missing;
    return 1 if defined $first_part;
    return 0 if $has_succeeded;
    my $status = $? >> 8;
    exit($status || 1);
}
