# shellcheck shell=bash disable=SC2154,SC2034 # wine.sh sets the variables, and uses $installer.
# NSAKK.EXE, packed once more with a certificate that the test makes.

export SAKKOK_SIGNING_CERTIFICATE=$scratch/signer.p12 SAKKOK_SIGNING_PASSWORD='a "long" password'
unset SAKKOK_SIGNING_TIMESTAMP
openssl req -x509 -newkey rsa:2048 -noenc -days 2 -subj '/CN=Invented signer' -addext extendedKeyUsage=codeSigning \
  -keyout "$scratch/key.pem" -out "$scratch/signer.pem" 2>/dev/null
openssl pkcs12 -export -inkey "$scratch/key.pem" -in "$scratch/signer.pem" -out "$SAKKOK_SIGNING_CERTIFICATE" \
  -passout env:SAKKOK_SIGNING_PASSWORD

mkdir "$scratch/signed"
installer=$scratch/signed/NSAKK.EXE
pack() { "$root/installer/windows/pack.sh" "$output/cmake" "$SAKKOK_WINDOWS_CACHE/prefix" "$scratch/signed"; }
is_signed() { osslsigncode verify -CAfile "$scratch/signer.pem" -in "$1" >/dev/null 2>&1; }

step "With a wrong password there is no installer"
SAKKOK_SIGNING_PASSWORD=wrong check_not pack 2>"$scratch/refusal"
check grep -q 'Check that file and its password' "$scratch/refusal"
check test ! -e "$installer"

step "The installer is signed"
check pack
check is_signed "$installer"
check is_signed "$scratch/signed/stage/nsis/Plugins/amd64-unicode/System.dll"
check_not is_signed "$output/cmake/bin/sakk.exe"

step "It installs a server that runs, and every program and DLL is signed"
install_expecting 0 /SERVER /LISTEN=127.0.0.1:7255
mapfile -t files < <(find "$programs" -iname '*.exe' -o -iname '*.dll')
check contains "${files[*]}" uninstall.exe
check contains "${files[*]}" postgres.exe
for file in "${files[@]}"; do check is_signed "$file"; done
uninstall_expecting 0
