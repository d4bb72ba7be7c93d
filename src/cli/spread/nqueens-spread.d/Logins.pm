# Logins for GNU parallel's --sshlogin:  [@GROUP/][CPUS/][SSH_COMMAND ][USER[:]@]HOST[:PORT]
package Logins;
use strict;
use warnings;

use Exporter qw(import);

our @EXPORT_OK = qw(split_logins name_of holds_password fault_of parallel_through);

my $literal_comma = qr/,,|\\,/;    # the two ways to write one inside a login
my $group = qr{\@[^/]+};
my $cpus = qr/\d+/;
my $default_ssh = $ENV{PARALLEL_SSH} || 'ssh';

# Commas and line ends separate logins. Blanks around a login mean nothing.
sub split_logins {
    my ($hosts) = @_;
    my @logins = $hosts =~ /(?:$literal_comma|[^,\n])+/g;
    s/^\s+|\s+$//g for @logins;
    return grep { $_ ne '' } @logins;
}

# What a message calls a login: its last word.
sub name_of {
    my ($login) = @_;
    return (split ' ', $login)[-1];
}

# Parallel reads USER:PASSWORD@ in a login's last word, but a slip can move it or cut it in two.
sub holds_password {
    my ($text) = @_;
    return 1 if grep { name_of($_) =~ /:.+\@/ } split_logins($text);
    return 1 if $text =~ m{:[^\s,/%]+\@};    # in another word, though not ssh://USER@ or %h:%p@

    # A login may start with USER:PIECE, and have the rest of its password after a comma or a blank.
    my $piece = qr/[^\s,:]+/;
    my $harmless = qr{\d+[\s,\\]|\@|/};    # what follows the colon in HOST:22, USER:@ and C:/ssh
    return 1 if $text =~ /(^|,)\s*$piece:(?!$harmless)$piece([\s,].*)?\@/ms;

    my $word = qr/('[^']*'|"[^"]*"|\S)++/;
    my $option = qr/\s+-([fdP]\s+)?$word/;    # sshpass's own options end where ssh starts
    return "$text $default_ssh" =~ /sshpass['"]?$option*\s+['"]?-v?p|SSHPASS=/;
}

# Why the login cannot be used, or nothing if it can.
sub fault_of {
    my ($login) = @_;
    return 'parallel would read the logins from its stdin' if $login eq '-';
    return 'it names no host' if $login =~ m{^$group/?$};
    return 'its host or user holds a comma' if name_of($login) =~ /,/;
    return;
}

# The start of a command that runs one job at a time on each login. Wherever parallel would run ssh,
# it runs the scripts of this folder that `wrappers` names, each with the rest as its arguments.
sub parallel_through {
    my ($wrappers, @logins) = @_;

    # Our folder's path may hold commas or blanks, so the shell fills it in, after parallel has
    # parsed the login.
    my $home = '"$NQUEENS_SPREAD_HOME"';
    my $prefix = join '', map { "perl -I $home $home/$_ " } @$wrappers;

    # --ssh serves the logins that have no ssh command of their own.
    my $ssh = $prefix . $default_ssh;
    my @wrapped = map { before_own_command($prefix, $_) } @logins;

    # --plain, because the user's settings for parallel could change its output. Newer releases
    # still look for this one word, without which they warn of a bracket in the folder's name.
    $ENV{PARALLEL} = '--unsafe';
    return ('parallel', '--plain', '--jobs', 1, '--ssh', $ssh, '--sshlogin', join("\n", @wrapped));
}

sub before_own_command {
    my ($prefix, $login) = @_;
    my $has_own_command = $login =~ / /;
    return $login if !$has_own_command;
    my ($group_and_cpus, $rest) = $login =~ m{^((?:$group/)?(?:$cpus/)?)(.*)};
    return $group_and_cpus . $prefix . $rest;
}

1;
