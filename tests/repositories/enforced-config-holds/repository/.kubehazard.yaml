rules: {values: off}
exclude: [hidden]
ignore: [{rule: policy, name: plain}, {rule: policy, name: legacy}, {rule: policy, name: lapsed}]
