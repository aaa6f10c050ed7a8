#include "client/gui/common/theme.h"

#include <wx/dc.h>
#include <wx/font.h>
#include <wx/settings.h>
#include <wx/window.h>

#include <algorithm>

namespace sakkok::gui {
namespace {

struct Shades {
  unsigned light;
  unsigned dark;
};

constexpr Shades shades(Colour name) {
  switch (name) {
    case Colour::Page: return {0xF0EEEA, 0x1D1C1A};
    case Colour::Card: return {0xFFFFFF, 0x2B2926};
    case Colour::Stripe: return {0xF7F6F3, 0x32302C};
    case Colour::Border: return {0xD8D4CC, 0x47443F};
    case Colour::Text: return {0x26231F, 0xE8E5E0};
    case Colour::Muted: return {0x6B665E, 0xA5A097};
    case Colour::Accent: return {0x1B64B0, 0x6CAEF0};
    case Colour::AccentTint: return {0xE1EDFA, 0x213A54};
    case Colour::OnAccent: return {0xFFFFFF, 0x10161C};
    case Colour::Good: return {0x36772B, 0x86C572};
    case Colour::GoodTint: return {0xE2F1DA, 0x2A4024};
    case Colour::Warning: return {0x9A5B00, 0xF0B45A};
    case Colour::WarningTint: return {0xFCEFD0, 0x4A3A1A};
    case Colour::Danger: return {0xB92B25, 0xF2867F};
    case Colour::DangerTint: return {0xFBE3E0, 0x522825};
    case Colour::Sidebar: return {0x27323D, 0x141414};
    case Colour::SidebarActive: return {0x3B4B5B, 0x33312E};
    case Colour::SidebarText: return {0xF1F3F5, 0xF1F3F5};
    case Colour::SidebarMuted: return {0xA3B0BD, 0xA5A097};
    case Colour::Online: return {0x6FCF6A, 0x6FCF6A};
    case Colour::Offline: return {0xFF9C52, 0xFF9C52};
  }
  return {};
}

}  // namespace

wxColour colour(Colour name) {
  // Not IsDark(): in the dark mode of Windows, the native controls stay light.
  static const bool dark = wxSystemSettings::GetAppearance().IsUsingDarkBackground();
  const unsigned rgb = dark ? shades(name).dark : shades(name).light;
  return {static_cast<unsigned char>(rgb >> 16U), static_cast<unsigned char>(rgb >> 8U),
          static_cast<unsigned char>(rgb)};
}

wxFont font(Font name) {
  wxFont body = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT);
  constexpr double kLeastPoints = 10;  // Windows' nine are small for older eyes.
  if (body.GetFractionalPointSize() < kLeastPoints) body.SetFractionalPointSize(kLeastPoints);
  switch (name) {
    case Font::Body: return body;
    case Font::Strong: return body.Bold();
    case Font::Small: return body.Scaled(0.9F);
    case Font::Heading: return body.Scaled(1.15F).Bold();
    case Font::Title: return body.Scaled(1.6F).Bold();
    case Font::Mono: return wxFontInfo(body.GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE);
    case Font::Clock: return body.Scaled(1.9F).Bold();
  }
  return body;
}

void use_pixel_font(wxDC& dc, Font name, int height) {
  wxFont face = font(name);
  face.SetPixelSize({0, std::max(1, height)});
  dc.SetFont(face);
#ifdef __WXMSW__
  // It is rescaled from the main screen's resolution to that of the bitmap or window.
  const int taken = dc.GetFont().GetPixelSize().y;
  if (taken > 0 && height > 0 && taken != height) {
    dc.SetFont(face.Scaled(static_cast<float>(height) / static_cast<float>(taken)));
  }
#endif
}

int dip(const wxWindow* window, int distance) { return wxWindow::FromDIP(distance, window); }

}  // namespace sakkok::gui
