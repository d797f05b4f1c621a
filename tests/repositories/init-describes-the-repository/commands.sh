run init
step "Below that config, with a file that doesn't parse"
cd tools || exit
printf 'apiVersion: v1\nkind: [Pod\n' >gone.yaml
run init | grep -E 'malformed|^error|^exit'
cd ..
step "A folder with no manifests"
mkdir ../empty
cd ../empty || exit
run init | sed -n '1,2p; $p; /^exit/p'
