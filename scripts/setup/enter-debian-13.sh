# Run by scripts/debian-13.mjs, as root, in namespaces of its own: SYSTEM UID NODE RESULTS FOLDER… -- COMMAND…
set -eu
system=$1 uid=$2 node=$3 results=$4 here=$PWD
shift 4
export PATH=/usr/local/bin:/usr/bin:/usr/sbin:/bin:/sbin

mount --bind "$system" "$system"
mount -t proc proc "$system/proc"
mount --rbind /dev "$system/dev"
mount --rbind /sys "$system/sys"
for folder in tmp run home dev/shm; do mount -t tmpfs tmpfs "$system/$folder"; done
touch "$system/usr/local/bin/node"
mount --bind "$node" "$system/usr/local/bin/node"
while [[ $1 != -- ]]; do
  mkdir -p "$system$1"
  mount --bind "$1" "$system$1"
  shift
done
shift
chown "$uid" "$results"

# After a plain chroot, programs could not make sandboxes of their own.
cd "$system"
pivot_root . mnt
umount --lazy /mnt
cd "$here"
ip link set lo up
getent passwd "$uid" > /dev/null || useradd --uid "$uid" --home-dir /home/tester "tester$uid"
install -d -o "$uid" /home/tester
install -d -m 1777 /tmp/.X11-unix

# The shell stays, since the first process has to collect the programs that lose their parents.
setpriv --reuid "$uid" --regid "$(id -g "$uid")" --clear-groups \
  env -i HOME=/home/tester LANG=C.UTF-8 PATH=/usr/local/bin:/usr/bin:/bin "$@"
exit
