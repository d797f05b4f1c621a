step "Each form of rule runs, and the one that can't is named."
findings apps --policy policies
step "An exception names a rule, in its generated form too."
apply with-exception
findings apps --policy policies
reset
step "In the cluster, it admits an update to what broke a pattern already. New pods are still refused."
mkdir old
cp apps/web.yaml old
findings apps/web.yaml --facts policies --previous old
