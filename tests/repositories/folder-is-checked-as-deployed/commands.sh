check --select schema,pod-security-refuses
step "Its deployer puts it into the restricted Namespace, and the other app's mistake is left out."
check apps/cart --select schema,pod-security-refuses
cd apps/cart || exit
check --select schema,pod-security-refuses
step "So is a file that is named."
check ./*.yaml --select schema,pod-security-refuses
step "The folder of the deployers stands for what they deploy."
check ../../flux --select schema,pod-security-refuses
