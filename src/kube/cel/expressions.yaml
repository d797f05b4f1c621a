# What CEL must answer. The unit tests put these to us, and tests/proof/cel.rs to the API server.
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: default, labels: {app: web, example.com/tier: front}}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
          - {name: app, image: "registry.example/app:1.2", args: [a, b], resources: {limits: {memory: 1Gi}}}
          - {name: proxy, image: "proxy:latest"}

# One expression a line. Each is true.
holds: |
  object.spec.replicas == 3
  object.spec.replicas == 3.0 && object.spec.replicas == 3u
  1 < 1.5 && 2u > 1 && -1 < 0u && 2.0 >= 2
  7 / 2 == 3 && -7 % 2 == -1 && 2u * 3u == 6u
  1.0 / 0.0 > 1e308
  -9223372036854775808 < 0
  -0x8000000000000000 == -9223372036854775808
  'a' + 'b' == 'ab' && b'a' + b'b' == b'ab' && [1] + [2] == [1, 2]
  'a' < 'b' && false < true
  object.spec.replicas != '3'
  object.spec.replicas != null
  {'a': [1]} == {'a': [1]} && {'a': 1} != {'b': 1}
  {1: 'a'}[1] == 'a' && [4, 5][1] == 5
  2 in [1, 2] && !(3 in [1, 2])
  'app' in object.metadata.labels && !('x' in object.metadata.labels)
  object.metadata.labels['example.com/tier'] == 'front'
  object.metadata.namespace == 'default'
  has(object.spec.replicas) && !has(object.spec.nothing)
  !has(object.spec.replicas.nothing)
  object.nothing == 1 || true
  !(object.nothing == 1 && false)
  true ? true : object.nothing == 1
  size('é') == 1 && size(b'é') == 2 && [1].size() == 1 && size({'a': 1}) == 1
  type(object.spec.replicas) == int && type(object.kind) == string
  type(object.spec) == map && type([1]) == list && type(null) == null_type
  type(duration('1s')) == google.protobuf.Duration
  int('12') == 12 && int(2.9) == 2 && uint(1) == 1u && double('1.5') == 1.5
  string(12) == '12' && string(true) == 'true' && string(1.5) == '1.5' && string(b'a') == 'a'
  bool('true') && bytes('a') == b'a' && dyn(1) == 1
  duration('1h30m') == duration('90m') && duration('1s') < duration('1m')
  duration('1m') + duration('1s') == duration('61s')
  duration('90m').getHours() == 1 && duration('2m').getSeconds() == 120
  string(duration('90s')) == '90s'
  timestamp('2024-03-01T00:00:00Z') - timestamp('2024-02-29T00:00:00Z') == duration('24h')
  timestamp('2024-03-01T00:00:00Z').getMonth() == 2
  timestamp('2024-03-01T01:00:00+01:00') == timestamp('2024-03-01T00:00:00Z')
  object.spec.template.spec.containers.all(c, has(c.image))
  object.spec.template.spec.containers.exists(c, c.image.endsWith(':latest'))
  object.spec.template.spec.containers.exists_one(c, c.name == 'app')
  object.spec.template.spec.containers.map(c, c.name) == ['app', 'proxy']
  object.spec.template.spec.containers.filter(c, has(c.args)).size() == 1
  [1, 2, 3].map(x, x > 1, x * 2) == [4, 6]
  [1, 2].map(x, [x]) == [[1], [2]]
  [0, 1].exists(x, 1 / x == 1)
  ![0, 2].all(x, 2 / x == 2)
  [1].all(x, [2].all(x, x == 2) && x == 1)
  object.metadata.labels.all(k, k.contains('p'))
  object.metadata.labels.exists(k, v, k == 'app' && v == 'web')
  [5, 6].all(i, v, v == i + 5)
  [5, 5].existsOne(i, v, i == 1 && v == 5)
  [5, 6].transformList(i, v, i + v) == [5, 7]
  [5, 6].transformList(i, v, i > 0, v) == [6]
  {'a': 1}.transformMap(k, v, v + 1) == {'a': 2}
  {'a': 'b'}.transformMapEntry(k, v, {v: k}) == {'b': 'a'}
  object.?spec.?replicas.orValue(1) == 3
  object.?nothing.deeper.orValue(1) == 1
  object.metadata.labels[?'x'].or(optional.of('y')).value() == 'y'
  object.spec.replicas.orValue(1) == 3 && object.metadata.labels.orValue({}).app == 'web'
  object.kind.orValue(object.nothing) == 'Deployment' && dyn(null).orValue(dyn(1)) == null
  dyn(object.kind.or(optional.of('x'))) == 'Deployment'
  object.kind.or(optional.none()).orValue('x') == 'Deployment'
  dyn(object.?nothing.or(object.kind)) == 'Deployment'
  object.?nothing.or(object.kind).orValue('x') == 'Deployment'
  object.?spec.optFlatMap(s, s.replicas).orValue(1) == 3
  !object.spec.?nothing.hasValue()
  ![1][?3].hasValue()
  object.?kind == optional.of('Deployment') && object.?nothing == optional.none()
  object.?kind.optMap(k, k.size()).value() == 10
  !object.?spec.optFlatMap(s, s.?nothing).hasValue()
  !optional.ofNonZeroValue('').hasValue()
  [?object.?nothing, ?object.?kind].size() == 1
  {?'a': object.?nothing}.size() == 0
  has(object.?spec.replicas) && !has(object.?nothing.replicas)
  'abc'.startsWith('ab') && 'abc'.endsWith('bc') && 'abc'.contains('b')
  'héllo'.charAt(1) == 'é' && 'héllo'.indexOf('l') == 2 && 'héllo'.lastIndexOf('l') == 3
  'hello'.indexOf('l', 3) == 3 && 'hello'.indexOf('x') == -1
  'ÀB'.lowerAscii() == 'Àb' && 'ab'.upperAscii() == 'AB'
  'aaa'.replace('a', 'b') == 'bbb' && 'aaa'.replace('a', 'b', 2) == 'bba'
  'a,b,c'.split(',') == ['a', 'b', 'c'] && 'a,b,c'.split(',', 2) == ['a', 'b,c']
  'héllo'.substring(1, 3) == 'él' && 'hello'.substring(3) == 'lo'
  ' a '.trim() == 'a' && ['a', 'b'].join('-') == 'a-b' && ['a', 'b'].join() == 'ab'
  '%s has %d'.format([object.kind, object.spec.replicas]) == 'Deployment has 3'
  '%.2f'.format([1.5]) == '1.50'
  '%s'.format([['a', 'b']]) == '["a", "b"]'
  '%s'.format([{'a': 1}]) == '{"a":1}'
  strings.quote('a') == '"a"'
  'web-1'.matches('^[\\w-]{1,63}$') && matches('abc', 'b')
  !'é'.matches('^\\w$') && !'٣'.matches('\\d') && 'é'.matches('^\\W$')
  'éa'.matches('\\ba') && 'a b'.matches('^\\S\\s\\S$')
  '-'.matches('^[\\w-.]$') && '['.matches('^[a[]$') && ']'.matches('^[]a]$')
  'a{b}'.matches('^a{b}$') && 'a.b'.matches('^\\Qa.b\\E$') && '<'.matches('\\<')
  'É'.matches('^\\p{Lu}$') && 'A'.matches('(?i)a') && 'a'.matches('[[:alpha:]]')
  'a/b'.matches('^a\\/b$') && '&'.matches('[a&&b]')
  'a12b3'.find('[0-9]+') == '12' && 'a'.find('[0-9]') == ''
  'a12b3'.findAll('[0-9]+') == ['12', '3'] && 'a12b3'.findAll('[0-9]+', 1) == ['12']
  [1, 2, 2].isSorted() && !['b', 'a'].isSorted()
  [1, 2].sum() == 3 && [0.5, 1.0].sum() == 1.5
  [duration('1s'), duration('2s')].sum() == duration('3s')
  [2, 1, 3].min() == 1 && [2, 1, 3].max() == 3
  [1, 2, 1].indexOf(1) == 0 && [1, 2, 1].lastIndexOf(1) == 2 && [1].indexOf(2) == -1
  sets.contains([1, 2], [2]) && !sets.contains([1], [2])
  sets.equivalent([1, 2, 2], [2, 1]) && !sets.equivalent([1, 2], [1])
  sets.intersects([1, 2], [2, 3]) && !sets.intersects([1], [2])
  quantity('1Gi') == quantity('1024Mi') && quantity('1') == quantity('1000m')
  quantity(object.spec.template.spec.containers[0].resources.limits.memory).isGreaterThan(quantity('1G'))
  quantity('1n').isLessThan(quantity('2n')) && quantity('-1').compareTo(quantity('1')) == -1
  isQuantity('1e3') && !isQuantity('1GB') && !isQuantity('') && !isQuantity(' 1') && !isQuantity('1K')
  quantity('2k').asInteger() == 2000 && quantity('1Gi').isInteger() && !quantity('1500m').isInteger()
  quantity('500m').asApproximateFloat() == 0.5
  quantity('1k').add(quantity('1')).sub(2) == quantity('999')
  sign(quantity('-1m')) == -1
  isURL('https://example.com/a') && isURL('/a') && !isURL('example.com') && !isURL('')
  url('HTTPS://u:p@example.com:8443/').getScheme() == 'https'
  url('https://u@example.com:8443/').getHost() == 'example.com:8443'
  url('https://[2001:db8::1]:80/').getHostname() == '2001:db8::1'
  url('https://example.com:80').getPort() == '80' && url('/a').getPort() == ''
  url('https://example.com/a b').getEscapedPath() == '/a%20b'
  url('/?a=1&a=2&b').getQuery() == {'a': ['1', '2'], 'b': ['']}
  isIP('192.0.2.1') && isIP('::1') && !isIP('192.0.2.01') && !isIP('::ffff:192.0.2.1') && !isIP('fe80::1%a')
  ip('192.0.2.1').family() == 4 && string(ip('2001:DB8::1')) == '2001:db8::1'
  ip.isCanonical('2001:db8::1') && !ip.isCanonical('2001:DB8::1')
  ip('127.0.0.1').isLoopback() && ip('::').isUnspecified()
  ip('fe80::1').isLinkLocalUnicast() && ip('224.0.0.1').isLinkLocalMulticast()
  ip('10.0.0.1').isGlobalUnicast() && !ip('255.255.255.255').isGlobalUnicast()
  isCIDR('10.0.0.1/8') && !isCIDR('10.0.0.0/33') && !isCIDR('10.0.0.0/08') && !isCIDR('10.0.0.0')
  cidr('10.0.0.0/8').containsIP('10.1.2.3') && !cidr('10.0.0.0/8').containsIP(ip('::1'))
  cidr('0.0.0.0/0').containsCIDR('10.0.0.0/8') && !cidr('10.0.0.0/16').containsCIDR(cidr('10.0.0.0/8'))
  cidr('10.1.2.3/8').masked() == cidr('10.0.0.0/8') && cidr('10.1.2.3/8').ip() == ip('10.1.2.3')
  cidr('::/64').prefixLength() == 64 && string(cidr('::/64')) == '::/64'
  isSemver('1.2.3-rc.1+b') && !isSemver('v1.2.3') && !isSemver('1.2') && !isSemver('01.2.3')
  isSemver('v1.2', true) && semver('v01.2', true) == semver('1.2.0') && !isSemver('1-a', true)
  semver('1.2.3').major() == 1 && semver('1.2.3').minor() == 2 && semver('1.2.3').patch() == 3
  semver('1.0.0-rc.2').isLessThan(semver('1.0.0-rc.10')) && semver('1.0.0').isGreaterThan(semver('1.0.0-rc'))
  semver('1.0.0+a').compareTo(semver('1.0.0+b')) == 0
  !format.dns1123Label().validate('a-1').hasValue() && format.dns1123Label().validate('A').hasValue()
  format.dns1035Label().validate('1a').hasValue() && !format.dns1123Subdomain().validate('a.b').hasValue()
  !format.dns1123LabelPrefix().validate('a-').hasValue()
  format.qualifiedName().validate('a/b/c').hasValue() && !format.labelValue().validate('').hasValue()
  format.named('uri').hasValue() && !format.named('nothing').hasValue()
  [1, 2].first().value() == 1 && [1, 2].last().value() == 2
  optional.unwrap([optional.of(1), optional.none()]) == [1]

# Each is true, but 1.34 takes its functions only in a policy that is already stored.
holds_when_stored: |
  [1, 2, 3].slice(1, 3) == [2, 3]
  [[1], [2, 3]].flatten() == [1, 2, 3]
  [1, 2, 1].distinct() == [1, 2]
  [1, 2].reverse() == [2, 1]
  [2, 1].sort() == [1, 2] && ['bb', 'c'].sortBy(s, s.size()) == ['c', 'bb']
  lists.range(3) == [0, 1, 2]

# Each fails with the words after the arrow.
fails: |
  object.nothing == 1 => no such key: nothing
  object.spec.nothing.deeper == 1 => no such key: nothing
  has(object.nothing.deeper) => no such key: nothing
  object.metadata.labels['x'] == 'y' => no such key: x
  object.spec.replicas.deeper == 1 => no such key: deeper
  object.spec.template.spec.containers[2].name == '' => index out of bounds: 2
  object.spec.template.spec.containers.all(c, c.args.size() > 0) => no such key: args
  object.nothing == 1 || false => no such key: nothing
  object.spec.replicas / 0 == 1 => division by zero
  object.spec.replicas % 0 == 1 => modulus by zero
  object.spec.replicas + 9223372036854775807 > 0 => integer overflow
  object.spec.replicas + 1.0 > 0.0 => no such overload
  object.kind > 1 => no such overload
  object.spec.replicas.startsWith('a') => no such overload
  object.?nothing.value() == 1 => optional.none() dereference
  object.nothing.orValue(1) == 1 => no such key: nothing
  object.nothing.or(optional.of(1)).hasValue() => no such key: nothing
  object.kind.hasValue() => no such overload
  object.kind.value() == '' => no such overload
  object.kind.or(optional.of('x')).value() == '' => no such overload
  object.kind.optMap(k, k).hasValue() => no such overload
  object.kind.optFlatMap(k, optional.of(k)).hasValue() => no such overload
  object.?spec.optFlatMap(s, s.replicas).hasValue() => no such overload
  optional.unwrap([object.kind]).size() == 1 => no such overload
  [object.kind].unwrapOpt().size() == 1 => no such overload
  [1].filter(x, x > 1).min() == 1 => min called on empty list
  quantity(object.kind) == quantity('1') => quantities must match
  quantity('1500m').asInteger() == 1 => cannot convert value to integer
  url(object.kind).getHost() == '' => URL parse error
  ip(object.kind).family() == 4 => parse error

# None of these compiles.
refused: |
  object.spec.replicas ==
  objct.kind == ''
  object.kind.nothing()
  has(object)
  math.greatest(1, 2) == 2
  cel.bind(x, 1, x == 1)
  base64.encode(b'a') == ''
  [1].all(x, true) && x == 1
  quantity('1').sign() == 1
  object.spec.paused
  object.?spec.?paused.orValue(false)
  object.kind == 'a' ? true : object.spec.paused
  1 == 'a'
  1 == 1.0
  size(1) == 1
  request.usrInfo.username == ''
  request.name.size() > '1'
  request.operation.all(x, true)
  [object.kind, 'a'].size() == 2
  {'a': 1, 'b': 'c'}.size() == 2
  ['a'].all(x, x > 1)
  ['a'].all(x, x)
  variables.nothing == 1
  duration('1d') > duration('1h')
  timestamp('yesterday') > timestamp('2020-01-01T00:00:00Z')
  'a'.matches('(?=a)')
  Object{} == Object{}
