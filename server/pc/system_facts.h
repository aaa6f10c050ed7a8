#pragma once

#include "server/pc/facts.h"

// The facts that each system has in its own way.
namespace sakkok::server {

System this_system();
std::string system_name();
std::optional<Autostart> autostart_of(const std::filesystem::path& data_folder);
Firewall read_firewall(int port);
std::optional<Exposure> exposure_of(const std::filesystem::path& path);
Power read_power();
bool is_clock_synchronised();

}  // namespace sakkok::server
