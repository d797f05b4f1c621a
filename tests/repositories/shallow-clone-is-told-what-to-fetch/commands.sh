commit
git clone -q --depth=1 --no-local . clone
findings clone --base origin/release
