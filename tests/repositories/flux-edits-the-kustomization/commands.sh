step "Its settings replace the folder's, its image changes the folder's entry, and its patch comes last."
deployed apps
step "A file that the build needs is kept out of the artifact."
echo 'pod.yaml' >apps/.sourceignore
check
reset
step "A component may not be remote."
edit flux/web.yaml '../absent' 'https://git.example/shop/parts'
check
