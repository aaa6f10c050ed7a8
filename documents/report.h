#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "api/papers.h"
#include "engine/rules/types.h"

// What is exported, printed or shown, apart from the format that it is written in.
namespace sakkok {
namespace drawing {
struct Page;
}

// One player at one table. People see the place on a mark of the army's colour.
struct SeatCell {
  std::optional<Army> army;
  int place = 0;
  std::optional<double> points;
  std::string text;       // a name, or a word such as "bye"
  std::string opponents;  // their numbers, in small print
  std::string story;      // all of it in words, for whoever asks
  bool operator==(const SeatCell&) const = default;
};

// Text stays text, and a number stays a number, in every format.
using ReportCell = std::variant<std::monostate, std::string, double, SeatCell>;

enum class ColumnRole {
  Text,
  Number,
  Total,  // the number that matters most
  Note,   // explains the column before it. A page puts the two in one cell.
  Game,   // a round of the crosstable, whose cells are SeatCells
};

// From how far the paper is read.
enum class ReadFrom { Desk, Door, Hall };

struct ReportColumn {
  std::string key;  // for JSON: the same in every language
  std::string title;
  ColumnRole role = ColumnRole::Text;
  std::optional<Army> army;

  bool is_numeric() const { return role == ColumnRole::Number || role == ColumnRole::Total; }
};

struct ReportTable {
  std::string key;
  std::string title;
  std::vector<ReportColumn> columns;
  std::vector<std::vector<ReportCell>> rows;
  std::string legend;
  std::vector<std::string> remarks;  // as important as the rows, such as who has a bye
  ReadFrom read_from = ReadFrom::Desk;

  // As people read it: a column's numbers all have the same decimals, two at most.
  std::vector<std::vector<std::string>> shown_rows() const;
  int decimals(std::size_t column) const;
  // The number of columns if none has that key.
  std::size_t column_index(std::string_view column_key) const;
  // With its cells.
  void remove_column(std::size_t column);
  // Several tables, which share the numbers and games. Each has the names and the total.
  std::vector<ReportTable> in_parts(std::size_t count) const;
};

// The leaders' ranks after each round.
struct PlaceChart {
  struct Line {
    std::string name;
    std::vector<int> ranks;
  };
  std::vector<std::string> rounds;  // their captions
  std::vector<Line> lines;
};

// A form for each of a round's tables.
struct TableForms {
  enum class Kind { Cards, ResultSlips, ScoreSheets };
  struct Table {
    int number = 0;
    PerArmy<std::string> names;
  };
  Kind kind = Kind::Cards;
  std::string round;  // its caption
  Variant game = Variant::Quad;
  std::vector<Table> tables;
};

struct Diplomas {
  struct Holder {
    std::string name;
    std::string club;
    int rank = 0;
    double points = 0;
    std::string prizes;
  };
  std::vector<Holder> holders;
  std::string venue;
  std::string date;
  std::string chief_arbiter;
  bool is_final = true;
};

struct LoginSlips {
  struct Slip {
    std::string name;
    std::string login;
    std::string code;
    std::string expiry;
  };
  std::vector<Slip> slips;
  std::string invitation;
};

// Each player's personal link, as a QR code.
struct PhoneSlips {
  struct Slip {
    std::string name;
    std::string address;
  };
  std::vector<Slip> slips;
};

// Square drawings, such as a game's diagrams.
struct Illustrations {
  struct Item {
    std::string caption;
    std::shared_ptr<const drawing::Page> drawing;
  };
  std::vector<Item> items;
};

using ReportPart =
    std::variant<ReportTable, TableForms, Diplomas, LoginSlips, PhoneSlips, Illustrations>;

struct Report {
  std::string title;
  std::vector<std::string> facts;  // the club, the game, the format, the date
  // What programs read, in CSV and JSON. Released columns keep their keys, order and meaning.
  std::vector<ReportTable> tables;
  std::optional<PlaceChart> chart;
  std::string chain_head;
  // What people read, on paper, in a workbook and on a web page. With none they read the tables.
  std::vector<ReportPart> parts;
  std::string subject;  // such as "Standings", for a file's name
  // For the forms, which have no room for all the facts.
  std::string club;
  std::string venue_and_days;
  api::Stationery stationery;
  // Set if it is of a public championship.
  ChampionshipId public_championship{};

  // Empty unless it has a page on the club's web, and that is being served.
  std::string web_address() const;
  std::vector<ReportPart> parts_to_read() const;
  std::string full_title() const {
    return title + (title.empty() || subject.empty() ? "" : " - ") + subject;
  }
};

}  // namespace sakkok
