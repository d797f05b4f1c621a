(mkdir ../base && cd ../base && git init -q -b main && apply base && commit)
git -c protocol.file.allow=always submodule -q add ../base base
commit
git mv base shared
hook
