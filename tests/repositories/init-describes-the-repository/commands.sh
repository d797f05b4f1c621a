run init
step "A folder with no manifests"
mkdir ../empty
cd ../empty || exit
run init | sed -n '1,2p; $p; /^exit/p'
