deployed
findings --select gitops
step "The artifact puts side by side what lies apart in the repository"
mkdir common
git mv apps/base common
edit clusters/prod/apps.yaml repo/apps/base repo/common/base
edit clusters/staging/apps.yaml repo/apps/base repo/common/base
findings --select gitops
