step "What lies below patches, or is a partial workload in a folder kustomize, is a fragment."
findings
step "The same objects elsewhere are refused."
git mv local/patches/core local/core
git mv local/kustomize local/plain
findings
