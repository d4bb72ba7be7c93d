# Usage: ssh.pl SSH [OPTION]... HOST -- REMOTE_COMMAND...
#
# Runs the ssh command that parallel has made of a login, with the options that an unattended count
# needs: ssh must never ask a question, and must notice a host that has gone.
use strict;
use warnings;

use Messages qw(fail);

my ($ssh, @arguments) = @ARGV;

# This variable marks our own machine (see deal.pl), so it must not reach the host.
delete $ENV{NQUEENS_LOCAL};

# A login may name another program, such as `lxc exec`, which knows none of ssh's options.
my @options = $ssh =~ /ssh$/ ? unattended_options() : ();
exec $ssh, @options, @arguments or fail("cannot run $ssh: $!");

sub unattended_options {
    my $settings = users_settings();
    my @wanted = ('-T');    # no terminal, even if the user's settings ask for one
    push @wanted, '-o', 'BatchMode=yes' if !is_under_sshpass();    # which needs the prompt
    push @wanted, '-o', 'ConnectTimeout=20' if $settings !~ /^connecttimeout [1-9]/m;
    push @wanted, '-o', 'ServerAliveInterval=20' if $settings !~ /^serveraliveinterval [1-9]/m;
    push @wanted, '-o', 'RemoteCommand=none' if $settings =~ /^remotecommand /m;
    return @wanted;
}

# The dealer has left the user's terminal, so any terminal here is the one that sshpass has made.
# The variable SSHPASS is no sign: sshpass 1.10 removes it.
sub is_under_sshpass {
    return open my $terminal, '<', '/dev/tty';
}

# What `ssh -G` prints for this host: a setting on each line. It gets no remote command, which it
# would refuse beside a RemoteCommand setting.
sub users_settings {
    my @up_to_host;
    for my $argument (@arguments) {
        last if $argument eq '--';
        push @up_to_host, $argument;
    }
    open my $settings, '-|', $ssh, '-G', '-T', @up_to_host or fail("cannot run $ssh: $!");
    return join '', <$settings>;
}
