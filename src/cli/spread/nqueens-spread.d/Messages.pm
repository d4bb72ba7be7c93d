# Messages to the user, on stderr.
package Messages;
use strict;
use warnings;

use Exporter qw(import);

our @EXPORT_OK = qw(tell_user fail last_words);

sub tell_user {
    my ($message) = @_;
    my $erase_progress_line = -t STDERR ? "\r\e[K" : '';
    print STDERR "${erase_progress_line}nqueens-spread: $message\n";
}

sub fail {
    my ($message) = @_;
    tell_user($message);
    exit 1;
}

# The last lines of what a program has said, as one line. That is where the reason for a failure is.
# For a jump host, ssh gives it on the third line from the end.
sub last_words {
    my ($text) = @_;
    my @lines = grep { /\S/ } split /\n/, $text;
    shift @lines while @lines > 3;
    my $words = join ' ', @lines;
    $words =~ s/[[:cntrl:]]//g;
    return $words eq '' ? 'it gave no answer' : $words;
}

1;
