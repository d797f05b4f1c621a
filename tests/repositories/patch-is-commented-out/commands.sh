step "The two patches are no objects, but the resource that is commented out is one."
findings --select api-removed
