step "The account is deleted."
git rm -q app/account.yaml
for path in . app app/web.yaml; do
  findings "$path" --base HEAD
done
step "It has only moved out of the folder."
apply moved
for path in . app app/web.yaml; do
  findings "$path" --base HEAD
done
