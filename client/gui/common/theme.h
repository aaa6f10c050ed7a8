#pragma once

class wxColour;
class wxDC;
class wxFont;
class wxWindow;

// The one home of the window's colours, fonts and distances. Colours are dark when the native
// controls are.
namespace sakkok::gui {

enum class Colour {
  Page,
  Card,
  Stripe,
  Border,
  Text,
  Muted,
  Accent,
  AccentTint,
  OnAccent,
  Good,
  GoodTint,
  Warning,
  WarningTint,
  Danger,
  DangerTint,
  Sidebar,
  SidebarActive,
  SidebarText,
  SidebarMuted,
  Online,
  Offline,
};

enum class Font { Body, Strong, Small, Heading, Title, Mono, Clock };

wxColour colour(Colour name);
wxFont font(Font name);
// For a drawing whose text grows with it, whatever the screen's scale.
void use_pixel_font(wxDC& dc, Font name, int height);

// Distances are in device-independent pixels everywhere; dip() gives the screen's own.
constexpr int kGap = 8;
constexpr int kWideGap = 16;
int dip(const wxWindow* window, int distance);

}  // namespace sakkok::gui
