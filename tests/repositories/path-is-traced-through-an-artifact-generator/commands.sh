deployed
findings --select gitops
step "Two copies write to the folder"
edit clusters/prod/apps.yaml '@artifact/base/' '@artifact/prod/base/'
findings --select gitops
