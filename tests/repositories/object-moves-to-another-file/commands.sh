step "It is followed, even from outside the paths."
git rm -q old/web.yaml
apply moved
for path in . new new/app.yaml; do
  findings "$path" --base HEAD
done
