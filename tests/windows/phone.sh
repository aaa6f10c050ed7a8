# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# A phone: a headless Chromium of that size, driven through WebDriver.

# browser METHOD PATH [JSON]: the answer's value.
browser() {
  curl --noproxy '*' --silent --fail --request "$1" --data "${3:-"{}"}" "$phone$2" | jq -r .value
}

# switch_phone_on [HEIGHT]
switch_phone_on() {
  local port options
  port=$(free_port)
  mkdir "$scratch/phone"
  HOME=$scratch/phone TMPDIR=$scratch/phone in_background chromedriver --port="$port"
  phone=http://127.0.0.1:$port
  await browser GET /status >/dev/null
  options=$(jq -n --arg language "$language" --argjson height "${1:-740}" '{capabilities: {alwaysMatch: {"goog:chromeOptions": {
    args: ["--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server",
           "--disable-component-update", "--accept-lang=" + $language],
    mobileEmulation: {deviceMetrics: {width: 360, $height, pixelRatio: 1, touch: false}}}}}}')
  phone+=/session/$(browser POST /session "$options" | jq -r .sessionId)
}

# Chromium would outlive its driver.
switch_phone_off() { if [[ ${phone:-} == */session/* ]]; then browser DELETE "" >/dev/null; fi; }

visit() { check browser POST /url "$(jq -n --arg url "$1" '{$url}')" >/dev/null; }

# page_text SELECTOR
page_text() {
  browser POST /execute/sync "$(jq -n --arg part "$1" \
    '{script: "return document.querySelector(arguments[0]).innerText", args: [$part]}')"
}
page_shows() { contains "$(page_text body)" "$1"; }

# The page follows changes, so what was found may be gone by the time of the tap.
has_tapped() {
  local element
  element=$(browser POST /element "$(jq -n --arg value "$1" '{using: "css selector", $value}')" | jq -r '.[]') &&
    browser POST "/element/$element/click" >/dev/null
}
tap() { await has_tapped "$1"; }

look_at_phone() { browser GET /screenshot | base64 --decode >"$output/screenshots/$suite-$language-$1.png"; }

# qr_codes_in PDF
qr_codes_in() {
  pdftoppm -r 200 -png "$1" "$scratch/scanned"
  zbarimg --nodbus --quiet --raw -Sdisable -Sqrcode.enable "$scratch"/scanned-*.png
  rm "$scratch"/scanned-*.png
}
