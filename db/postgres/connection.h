#pragma once

#include <functional>
#include <memory>
#include <tuple>

#include "base/error.h"
#include "db/postgres/row.h"

namespace sakkok::db {

// The database is away, or cannot store anything. The connection is of no further use, and a
// COMMIT that ends so may have happened.
class Outage : public Error {
 public:
  explicit Outage(const std::string& message, bool disk_full = false)
      : Error(Cause::Unavailable, message), disk_full_(disk_full) {}
  bool disk_full() const { return disk_full_; }

 private:
  bool disk_full_;
};

// The one wrapper around libpqxx. It serves one thread at a time, and never reconnects.
//
// A statement is a constant text with $1, $2, ... for its arguments (see values.h), and is prepared
// once. One that the database refuses throws an Error with Cause::Internal.
class Connection {
 public:
  explicit Connection(const std::string& url);
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  // Several statements without arguments, in one round trip.
  void script(const std::string& sql);

  // For statements of a transaction whose outcome nobody reads. They share the round trip of the
  // next script, or go just before the next statement. If one fails, it cannot be told which, so
  // everything throws that failure until roll_back().
  void script_later(std::string_view sql);
  template <typename... Args>
  void run_later(std::string_view sql, const Args&... args) {
    execute_later(sql, {to_value(args)...});
  }
  // Ends the transaction, and drops what was left for later.
  void roll_back();

  // How many statements with arguments, other than SELECTs, it has run.
  std::int64_t writes() const;

  // Returns how many rows it changed.
  template <typename... Args>
  int run(std::string_view sql, const Args&... args) {
    return execute(sql, {to_value(args)...}).changed;
  }

  // for (const Row& row : db.select("SELECT id, name FROM ...")) row.text("name");
  template <typename... Args>
  std::vector<Row> select(std::string_view sql, const Args&... args) {
    return execute(sql, {to_value(args)...}).rows;
  }

  // Each row as `read(row)`.
  template <typename Item, typename... Args>
  std::vector<Item> list(Item (*read)(const Row&), std::string_view sql, const Args&... args) {
    const std::vector<Row> rows = select(sql, args...);
    std::vector<Item> items;
    items.reserve(rows.size());
    for (const Row& row : rows) items.push_back(read(row));
    return items;
  }

  // The first row as a tuple, if there is one: auto [id, name] = *db.row<AccountId,
  // std::string>(...)
  template <typename... Columns, typename... Args>
  std::optional<std::tuple<Columns...>> row(std::string_view sql, const Args&... args) {
    const std::vector<Row> rows = select(sql, args...);
    if (rows.empty()) return std::nullopt;
    return [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
      return std::tuple<Columns...>(rows.front().at<Columns>(kIndex)...);
    }
    (std::index_sequence_for<Columns...>());
  }

  template <typename T, typename... Args>
  std::vector<T> column(std::string_view sql, const Args&... args) {
    return list<T>([](const Row& row) { return row.at<T>(0); }, sql, args...);
  }

  // The first row's one column, or T{} without a row. T may be a std::optional.
  template <typename T, typename... Args>
  T value(std::string_view sql, const Args&... args) {
    const std::vector<Row> rows = select(sql, args...);
    return rows.empty() ? T{} : rows.front().at<T>(0);
  }

 private:
  struct Answer {
    std::vector<Row> rows;
    int changed = 0;
  };
  Answer execute(std::string_view sql, const std::vector<Value>& arguments);
  void execute_later(std::string_view sql, const std::vector<Value>& arguments);

  struct State;
  std::unique_ptr<State> state_;
};

// One value of each item, as an array for `unnest($1::TYPE[])`: one statement then stores them all.
template <typename Items, typename Part>
auto column_of(const Items& items, Part part) {
  std::vector<std::decay_t<decltype(std::invoke(part, *items.begin()))>> column;
  column.reserve(items.end() - items.begin());
  for (const auto& item : items) column.push_back(std::invoke(part, item));
  return column;
}

// A connection URL with its password apart, for logs and for other programs' command lines.
struct Destination {
  std::string without_password;
  std::string password;
};
Destination split_password(const std::string& url);

}  // namespace sakkok::db
