ln -s ../releases/one prod/current
commit
step "Only the link changes, and the root now gives another Service."
rm prod/current
ln -s ../releases/two prod/current
git add -A
hook prod
