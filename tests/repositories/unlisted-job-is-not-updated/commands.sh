edit prod/job.yaml once:1 once:2
findings --base HEAD
