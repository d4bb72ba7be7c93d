# spread.sh N PARTS HOSTS
n=$1 parts=$2 hosts=$3
fail() { echo "no total: $1" >&2; exit 1; }
[ $# = 3 ] && [ "$parts" -ge 1 ] || fail "usage: spread.sh N PARTS HOSTS"
version=$(nqueens --version | cut -d' ' -f2)
dir=parts-$version-$n-$parts
mkdir -p "$dir"
seq "$parts" | parallel --sshlogin "$hosts" --jobs 1 --joblog "$dir/log" --resume-failed \
  --results "$dir/{}" "nqueens --version | grep -qF ' $version ' && nqueens --part {}/$parts $n" \
  >/dev/null || fail "a part failed, or its host lacks version $version; see $dir/*.err and rerun"
total=0
for i in $(seq "$parts"); do
  [ "$(wc -l <"$dir/$i")" -eq 1 ] && share=$(grep -x '[0-9][0-9]*' "$dir/$i") ||
    fail "part $i is missing or damaged; delete its line from $dir/log and rerun"
  total=$((total + share))
done
echo "$total"
