resources: [../base]
nameSuffix: -dev
namespace: dev
