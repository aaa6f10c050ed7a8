#!/usr/bin/env bash
# sign.sh FILE...: signs Windows programs in place, if SAKKOK_SIGNING_CERTIFICATE names a PKCS #12 file.
# SAKKOK_SIGNING_PASSWORD is that file's password, and SAKKOK_SIGNING_TIMESTAMP a time-stamping service.
set -euo pipefail
[[ -n ${SAKKOK_SIGNING_CERTIFICATE:-} ]] || exit 0

options=(-pkcs12 "$SAKKOK_SIGNING_CERTIFICATE" -h sha256 -n Sakkok)
if [[ -n ${SAKKOK_SIGNING_TIMESTAMP:-} ]]; then options+=(-ts "$SAKKOK_SIGNING_TIMESTAMP"); fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Every user can read a command line, so the password goes by file.
printf '%s' "${SAKKOK_SIGNING_PASSWORD:-}" >"$scratch/password"
if [[ -s $scratch/password ]]; then options+=(-readpass "$scratch/password"); else options+=(-pass ''); fi

for file; do
  if ! osslsigncode sign "${options[@]}" -in "$file" -out "$scratch/signed" >"$scratch/log" 2>&1; then
    cat "$scratch/log" >&2
    echo "$file cannot be signed with $SAKKOK_SIGNING_CERTIFICATE. Check that file and its password." >&2
    exit 1
  fi
  cat "$scratch/signed" >"$file"
  rm "$scratch/signed"
done
