#include "db/postgres/connection.h"

#include <libpq-fe.h>

#include <map>
#include <pqxx/pqxx>
#include <utility>

#include "base/translate.h"

namespace sakkok::db {
namespace {

using Options = std::map<std::string, std::string>;

Options parse_options(const std::string& url) {
  // libpq's own message would quote the URL, and with it the password.
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (!parsed) {
    throw Error(
        Cause::BadInput,
        tr("The database's address is malformed. Its form is postgresql://USER@HOST:PORT/NAME."));
  }
  Options options;
  for (const PQconninfoOption* option = parsed.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr) options[option->keyword] = option->val;
  }
  return options;
}

std::string options_text(const Options& options) {
  std::string text;
  for (const auto& [key, value] : options) {
    text += fmt::format("{}{}='", text.empty() ? "" : " ", key);
    for (const char letter : value) {
      if (letter == '\'' || letter == '\\') text += '\\';
      text += letter;
    }
    text += '\'';
  }
  return text;
}

// Without these, a database whose machine has vanished holds a statement for a quarter of an hour.
std::string with_timeouts(const std::string& url) {
  Options options = parse_options(url);
  options.merge(Options{{"connect_timeout", "10"},
                        {"keepalives_idle", "5"},
                        {"keepalives_interval", "2"},
                        {"tcp_user_timeout", "15000"},
                        {"application_name", "sakk-server"}});
  return options_text(options);
}

Outage outage_of(const std::exception& failure) {
  const std::string_view text = failure.what();
  return Outage(tr("The database cannot be reached: {}", text.substr(0, text.find('\n'))));
}

// A lost connection has no state. The classes are connection, resources, shutdown and I/O; the two
// single states are a read-only replica and a session that was idle too long.
bool is_outage(std::string_view state) {
  for (const char* prefix : {"08", "53", "57", "58", "25006", "25P03"}) {
    if (state.starts_with(prefix)) return true;
  }
  return state.empty();
}

template <typename Action>
auto with_our_errors(Action action) {
  try {
    return action();
  } catch (const pqxx::disk_full&) {
    throw Outage(tr("The database's disk is full."), true);
  } catch (const pqxx::sql_error& failure) {
    if (is_outage(failure.sqlstate())) throw outage_of(failure);
    throw Error(Cause::Internal, failure.what());
  } catch (const pqxx::failure& failure) {
    throw outage_of(failure);
  }
}

void refuse_nul_characters(const std::vector<Value>& arguments) {
  for (const Value& argument : arguments) {
    if (argument && argument->find('\0') != std::string::npos) {
      throw Error(Cause::BadInput, tr("A text holds a NUL character."));
    }
  }
}

pqxx::result run_prepared(pqxx::nontransaction& session, const std::string& name,
                          const std::vector<Value>& arguments) {
#if PQXX_VERSION_MAJOR < 7
  std::vector<const char*> texts;
  texts.reserve(arguments.size());
  for (const Value& argument : arguments) texts.push_back(argument ? argument->c_str() : nullptr);
  return session.exec_prepared(name, pqxx::prepare::make_dynamic_params(texts));
#else
  pqxx::params texts;
  for (const Value& argument : arguments) argument ? texts.append(*argument) : texts.append();
  return session.exec(pqxx::prepped(name), texts);
#endif
}

std::vector<Row> rows_of(const pqxx::result& result) {
  if (result.empty()) return {};
  const auto cells = std::make_shared<Row::Cells>();
  const int columns = static_cast<int>(result.columns());
  for (int column = 0; column < columns; ++column)
    cells->columns.emplace_back(result.column_name(column));
  cells->spans.reserve(cells->columns.size() * result.size());
  std::vector<Row> rows;
  rows.reserve(result.size());
  for (const auto& row : result) {
    rows.emplace_back(cells, cells->spans.size());
    for (const auto& field : row) {
      auto& span = cells->spans.emplace_back();
      if (field.is_null()) continue;
      span = {static_cast<std::uint32_t>(cells->bytes.size()),
              static_cast<std::uint32_t>(field.size())};
      cells->bytes.append(field.c_str(), field.size());
    }
  }
  return rows;
}

}  // namespace

// Transactions are plain BEGIN and COMMIT statements, so that they can share a round trip.
struct Connection::State {
  explicit State(const std::string& url) : connection(url), session(connection) {
#if PQXX_VERSION_MAJOR < 7
    // A silent reconnection would drop the writer's lock. libpqxx 7 no longer does it.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    connection.inhibit_reactivation(true);
#pragma GCC diagnostic pop
#endif
  }

  const std::string& prepared(std::string_view sql) {
    auto found = names.find(sql);
    if (found == names.end()) {
      const std::string name = fmt::format("s{}", names.size());
      connection.prepare(name, std::string(sql));
      found = names.emplace(sql, name).first;
    }
    return found->second;
  }

  void send_waiting() {
    if (waiting_failure) std::rethrow_exception(waiting_failure);
    if (waiting.empty()) return;
    try {
      with_our_errors([&] { session.exec(std::exchange(waiting, {})); });
    } catch (const Error&) {
      waiting_failure = std::current_exception();
      throw;
    }
  }

  pqxx::connection connection;
  pqxx::nontransaction session;
  std::int64_t writes = 0;
  std::map<std::string, std::string, std::less<>> names;
  std::map<std::string, std::string, std::less<>> names_in_scripts;
  std::string waiting;
  std::exception_ptr waiting_failure;
};

Connection::Connection(const std::string& url)
    : state_(with_our_errors([&] { return std::make_unique<State>(with_timeouts(url)); })) {
  script(
      "SET client_encoding = 'UTF8'; SET timezone = 'UTC'; SET datestyle = 'ISO'; SET "
      "client_min_messages = error; SET jit = off");
}

Connection::~Connection() = default;

std::int64_t Connection::writes() const { return state_->writes; }

void Connection::script(const std::string& sql) {
  if (state_->waiting.empty() && !state_->waiting_failure) {
    with_our_errors([&] { state_->session.exec(sql); });
    return;
  }
  script_later(sql);
  state_->send_waiting();
}

void Connection::script_later(std::string_view sql) { state_->waiting.append(sql).append(";"); }

// libpqxx 6 has no pipeline for prepared statements, so SQL's own PREPARE and EXECUTE stand in.
void Connection::execute_later(std::string_view sql, const std::vector<Value>& arguments) {
  refuse_nul_characters(arguments);
  auto& names = state_->names_in_scripts;
  auto found = names.find(sql);
  if (found == names.end()) {
    const std::string name = fmt::format("later{}", names.size());
    script(fmt::format("PREPARE {} AS {}", name, sql));
    found = names.emplace(sql, name).first;
  }
  std::string literals;
  for (const Value& argument : arguments) {
    if (!literals.empty()) literals += ',';
    literals +=
        argument ? with_our_errors([&] { return state_->session.quote(*argument); }) : "NULL";
  }
  ++state_->writes;
  script_later(fmt::format("EXECUTE {}({})", found->second, literals));
}

void Connection::roll_back() {
  state_->waiting.clear();
  state_->waiting_failure = nullptr;
  script("ROLLBACK");
}

Connection::Answer Connection::execute(std::string_view sql, const std::vector<Value>& arguments) {
  refuse_nul_characters(arguments);
  state_->send_waiting();
  if (!sql.starts_with("SELECT")) ++state_->writes;
  const pqxx::result result = with_our_errors(
      [&] { return run_prepared(state_->session, state_->prepared(sql), arguments); });
  return {.rows = rows_of(result), .changed = static_cast<int>(result.affected_rows())};
}

Destination split_password(const std::string& url) {
  Options options = parse_options(url);
  const auto password = options.extract("password");
  return {options_text(options), password ? password.mapped() : ""};
}

}  // namespace sakkok::db
