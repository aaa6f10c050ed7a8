#include "base/system/win32.h"
// After windows.h, which they need.
#include <netfw.h>
#include <oleauto.h>
#include <wrl/client.h>

#include "base/system/files.h"
#include "server/pc/firewall_rules.h"
#include "server/pc/system_facts.h"

namespace sakkok::server {
namespace {

using Microsoft::WRL::ComPtr;

// A call to the firewall failed, so what it would have told is not known.
struct NoAnswer {};

void require_answer(HRESULT result) {
  if (FAILED(result)) throw NoAnswer{};
}

// Reads a property: get(rule, &INetFwRule::get_Enabled).
template <typename Object, typename Owner, typename Value>
auto get(const ComPtr<Object>& object, HRESULT (STDMETHODCALLTYPE Owner::*getter)(Value*)) {
  Value value{};
  require_answer((object.Get()->*getter)(&value));
  if constexpr (std::is_same_v<Value, BSTR>) {
    const std::unique_ptr<wchar_t, decltype(&SysFreeString)> owner(value, SysFreeString);
    return std::wstring(value != nullptr ? value : L"");
  } else {
    return value;
  }
}

template <typename Interface>
ComPtr<Interface> create(const CLSID& kind) {
  ComPtr<Interface> object;
  require_answer(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, __uuidof(Interface),
                                  reinterpret_cast<void**>(object.GetAddressOf())));
  return object;
}

template <typename Item, typename Collection>
std::vector<ComPtr<Item>> items_of(const ComPtr<Collection>& collection) {
  ComPtr<IUnknown> unknown;
  ComPtr<IEnumVARIANT> list;
  require_answer(collection->get__NewEnum(unknown.GetAddressOf()));
  require_answer(unknown.As(&list));
  std::vector<ComPtr<Item>> items;
  for (VARIANT next{}; list->Next(1, &next, nullptr) == S_OK; VariantClear(&next)) {
    next.pdispVal->QueryInterface(__uuidof(Item),
                                  reinterpret_cast<void**>(items.emplace_back().GetAddressOf()));
    if (!items.back()) items.pop_back();
  }
  return items;
}

// The rules of Store apps and of other services name no program either, but are not for all.
bool concerns_the_server(const ComPtr<INetFwRule3>& rule) {
  if (!get(rule, &INetFwRule::get_Enabled) ||
      get(rule, &INetFwRule::get_Direction) != NET_FW_RULE_DIR_IN) {
    return false;
  }
  const std::wstring program = get(rule, &INetFwRule::get_ApplicationName);
  if (!program.empty()) {
    return _wcsicmp(program.c_str(), (program_folder() / "sakk-server.exe").c_str()) == 0;
  }
  return get(rule, &INetFwRule::get_ServiceName).empty() &&
         get(rule, &INetFwRule3::get_LocalAppPackageId).empty() &&
         get(rule, &INetFwRule3::get_LocalUserOwner).empty();
}

std::vector<FirewallRule> rules_for(const std::vector<ComPtr<INetFwRule3>>& all, LONG profile) {
  using Protocol = FirewallRule::Protocol;
  // NET_FW_IP_PROTOCOL_ANY, which MinGW lacks.
  constexpr LONG kAnyProtocol = 256;
  std::vector<FirewallRule> rules;
  for (const ComPtr<INetFwRule3>& rule : all) {
    if ((get(rule, &INetFwRule::get_Profiles) & profile) == 0 || !concerns_the_server(rule))
      continue;
    FirewallRule plain{.allows = get(rule, &INetFwRule::get_Action) == NET_FW_ACTION_ALLOW};
    switch (get(rule, &INetFwRule::get_Protocol)) {
      case NET_FW_IP_PROTOCOL_TCP: plain.protocol = Protocol::Tcp; break;
      case NET_FW_IP_PROTOCOL_UDP: plain.protocol = Protocol::Udp; break;
      case kAnyProtocol: break;
      default: continue;
    }
    plain.ports = win32::to_utf8(get(rule, &INetFwRule::get_LocalPorts));
    const std::wstring from = get(rule, &INetFwRule::get_RemoteAddresses);
    plain.covers_own_subnet = from == L"*" || from.find(L"LocalSubnet") != std::wstring::npos;
    rules.push_back(plain);
  }
  return rules;
}

std::vector<FirewallProfile> active_profiles(int port) {
  const auto policy = create<INetFwPolicy2>(__uuidof(NetFwPolicy2));
  const LONG active = get(policy, &INetFwPolicy2::get_CurrentProfileTypes);
  ComPtr<INetFwRules> collection;
  require_answer(policy->get_Rules(collection.GetAddressOf()));
  const auto rules = items_of<INetFwRule3>(collection);

  std::vector<FirewallProfile> profiles;
  for (const auto kind :
       {NET_FW_PROFILE2_DOMAIN, NET_FW_PROFILE2_PRIVATE, NET_FW_PROFILE2_PUBLIC}) {
    if ((active & kind) == 0) continue;
    VARIANT_BOOL is_on = VARIANT_TRUE;
    VARIANT_BOOL blocks_everything = VARIANT_FALSE;
    NET_FW_ACTION otherwise = NET_FW_ACTION_BLOCK;
    require_answer(policy->get_FirewallEnabled(kind, &is_on));
    require_answer(policy->get_BlockAllInboundTraffic(kind, &blocks_everything));
    require_answer(policy->get_DefaultInboundAction(kind, &otherwise));
    profiles.push_back({.is_public = kind == NET_FW_PROFILE2_PUBLIC,
                        .is_on = is_on != VARIANT_FALSE,
                        .blocks_everything = blocks_everything != VARIANT_FALSE,
                        .admits_players = otherwise == NET_FW_ACTION_ALLOW,
                        .admits_search = otherwise == NET_FW_ACTION_ALLOW});
    apply_rules(profiles.back(), rules_for(rules, kind), port);
  }
  return profiles;
}

std::string other_makers_firewall() {
  const auto products = items_of<INetFwProduct>(create<INetFwProducts>(__uuidof(NetFwProducts)));
  return products.empty() ? "" : win32::to_utf8(get(products[0], &INetFwProduct::get_DisplayName));
}

template <typename Question>
auto answer_or_nothing(Question question) -> decltype(question()) {
  try {
    return question();
  } catch (const NoAnswer&) {
    return {};
  }
}

}  // namespace

Firewall read_firewall(int port) {
  const HRESULT started = CoInitializeEx(nullptr, COINIT_MULTITHREADED);
  Firewall firewall{.profiles = answer_or_nothing([port] { return active_profiles(port); }),
                    .other = answer_or_nothing(other_makers_firewall)};
  if (SUCCEEDED(started)) CoUninitialize();
  return firewall;
}

}  // namespace sakkok::server
