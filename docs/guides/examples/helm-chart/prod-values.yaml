replicasCount: 5
