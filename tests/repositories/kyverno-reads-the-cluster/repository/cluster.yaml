{apiVersion: kubehazard.io/v2, kind: Snapshot, serverVersion: "1.34", complete: [PodDisruptionBudget], objects: []}
