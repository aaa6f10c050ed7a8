#include "db/postgres/dump.h"

#include <fmt/format.h>
#include <zlib.h>

#include <map>

#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "db/postgres/bulk_connection.h"
#include "db/postgres/dump_reader.h"
#include "db/postgres/dump_text.h"
#include "db/postgres/migrations.h"

namespace sakkok::db {
namespace {

// Its key is that of the writer's lock in writer_store.cc, plus one.
constexpr const char* kTakeLoadingLock = "SELECT pg_advisory_xact_lock(x'53414B4B4F4C'::bigint)";

constexpr const char* kOwnSchema = "quote_ident(current_schema())::regnamespace";

// A table or a sequence. Each name comes with the way in which SQL spells it.
struct Relation {
  std::string sql;
  std::map<std::string, std::string> columns;
};
using Relations = std::map<std::string, Relation>;

enum class RelationKind : char { Table = 'r', Sequence = 'S' };

// Without the columns that the database computes.
Relations relations_of(BulkConnection& db, RelationKind kind) {
  Relations relations;
  for (const auto& row : db.run(fmt::format(R"(
      SELECT relname, quote_ident(relname), attname, quote_ident(attname)
      FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
      WHERE relnamespace = {} AND relkind = '{}'
        AND attnum > 0 AND NOT attisdropped AND attgenerated = '')",
                                            kOwnSchema, static_cast<char>(kind)))) {
    relations[row[0]].sql = row[1];
    relations[row[0]].columns[row[2]] = row[3];
  }
  return relations;
}

class GzipFile {
 public:
  explicit GzipFile(const std::filesystem::path& path)
      : name_(path_to_utf8(path)), file_(gzopen(name_.c_str(), "wb3"), gzclose) {
    require(file_ != nullptr);
  }

  void add_line(std::string_view line) {
    require(gzfwrite(line.data(), 1, line.size(), file_.get()) == line.size() &&
            gzputs(file_.get(), "\n") == 1);
  }

  void close() { require(gzclose(file_.release()) == Z_OK); }

 private:
  void require(bool succeeded) const {
    if (succeeded) return;
    throw Error(Cause::Unavailable,
                tr("{0} cannot be written: {1}.", name_, std::generic_category().message(errno)));
  }

  std::string name_;
  std::unique_ptr<gzFile_s, decltype(&gzclose)> file_;
};

// The schema itself stays, as the club's account may not own it. So does what extensions brought.
void drop_everything(BulkConnection& db) {
  db.run_each(fmt::format(R"(
      SELECT format('DROP %s IF EXISTS %s CASCADE', type, identity)
      FROM pg_depend AS member, pg_identify_object(classid, objid, 0)
      WHERE refclassid = 'pg_namespace'::regclass AND refobjid = {} AND type <> 'extension'
        AND type IN ('table', 'view', 'materialized view', 'sequence', 'function', 'type')
        AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = member.classid
                          AND objid = member.objid AND deptype IN ('e', 'i')))",
                          kOwnSchema));
}

// Fills the empty schema. The dump's names only choose among those that the schema has.
class DumpLoader {
 public:
  explicit DumpLoader(BulkConnection& db)
      : db_(db),
        tables_(relations_of(db, RelationKind::Table)),
        sequences_(relations_of(db, RelationKind::Sequence)) {}

  std::vector<std::string> load(const std::filesystem::path& file) {
    // The tables come in any order, so their references are checked at the end.
    const auto references = db_.run(fmt::format(R"(
        SELECT conrelid::regclass, quote_ident(conname), pg_get_constraintdef(oid)
        FROM pg_constraint WHERE contype = 'f' AND connamespace = {})",
                                                kOwnSchema));
    for (const auto& key : references)
      db_.run(fmt::format("ALTER TABLE {} DROP CONSTRAINT {}", key[0], key[1]));
    read_dump(file, {.begin_table = std::bind_front(&DumpLoader::begin_table, this),
                     .row = std::bind_front(&DumpLoader::add_row, this),
                     .end_table = std::bind_front(&DumpLoader::end_table, this),
                     .sequence = std::bind_front(&DumpLoader::set_sequence, this)});
    if (!tables_.empty() || !sequences_.empty()) refuse_damaged_dump();
    for (const auto& key : references)
      db_.run(fmt::format("ALTER TABLE {} ADD CONSTRAINT {} {}", key[0], key[1], key[2]));
    return left_out_;
  }

 private:
  void begin_table(const DumpedTable& dumped) {
    table_ = tables_.extract(dumped.name);
    constexpr std::size_t kMostStrangers = 1000;
    if (left_out_.size() > kMostStrangers) refuse_damaged_dump();
    if (!table_) return left_out_.push_back(dumped.name);
    const Relation& table = table_.mapped();
    std::vector<std::string> columns;
    for (const std::string& name : dumped.columns) {
      if (!table.columns.contains(name)) refuse_damaged_dump();
      columns.push_back(table.columns.at(name));
    }
    if (columns.empty()) refuse_damaged_dump();
    // Rows that a migration made give way to the dump's, and the server relies on having some.
    needs_rows_ = !db_.run(fmt::format("SELECT 1 FROM {} LIMIT 1", table.sql)).empty();
    db_.run(fmt::format("ALTER TABLE {0} DISABLE TRIGGER USER; DELETE FROM {0}", table.sql));
    db_.begin_table(fmt::format("{} ({})", table.sql, fmt::join(columns, ", ")));
    rows_ = 0;
  }

  void add_row(std::string_view row) {
    if (!table_) return;
    db_.add_row(row);
    ++rows_;
  }

  void end_table() {
    if (!table_) return;
    if (db_.end_table() != rows_ || (needs_rows_ && rows_ == 0)) refuse_damaged_dump();
    db_.run(fmt::format("ALTER TABLE {0} ENABLE TRIGGER USER; ANALYZE {0}", table_.mapped().sql));
  }

  void set_sequence(const DumpedSequence& dumped) {
    if (const auto sequence = sequences_.extract(dumped.name)) {
      db_.run(fmt::format("SELECT setval('{}', {}, {})", sequence.mapped().sql, dumped.value,
                          dumped.is_used));
    }
  }

  BulkConnection& db_;
  // Those that are still to come.
  Relations tables_;
  Relations sequences_;
  Relations::node_type table_;  // empty while one is left out
  bool needs_rows_ = false;
  std::int64_t rows_ = 0;
  std::vector<std::string> left_out_;
};

}  // namespace

void write_dump(const std::string& url, const std::filesystem::path& file) {
  BulkConnection db(url);
  db.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  GzipFile packed(file);
  for (const auto& [name, table] : relations_of(db, RelationKind::Table)) {
    std::vector<std::string> columns;
    for (const auto& column : table.columns) columns.push_back(column.second);
    const std::string heading = fmt::format("{} ({})", table.sql, fmt::join(columns, ", "));
    packed.add_line(fmt::format("COPY {} FROM stdin;", heading));
    db.read_table(heading, [&](std::string_view row) { packed.add_line(row); });
    packed.add_line("\\.");
  }
  for (const auto& [name, sequence] : relations_of(db, RelationKind::Sequence)) {
    const auto state = db.run("SELECT last_value, is_called::text FROM " + sequence.sql).at(0);
    packed.add_line(
        fmt::format("SELECT pg_catalog.setval('{}', {}, {});", sequence.sql, state[0], state[1]));
  }
  packed.close();
  flush_file(file);
}

std::vector<std::string> load_dump(const std::string& url, const std::filesystem::path& file,
                                   const std::string& mark) {
  const int version = summarise_dump(file).schema_version;
  BulkConnection db(url);
  require_utf8(db.run("SHOW server_encoding").at(0).at(0));
  db.run("BEGIN");
  db.run(kTakeLoadingLock);
  drop_everything(db);
  db.run(migration_sql(0, version));
  std::vector<std::string> left_out = DumpLoader(db).load(file);
  db.run("SAVEPOINT trial;" + migration_sql(version, newest_schema_version()) +
         "ROLLBACK TO trial");
  db.run(fmt::format("COMMENT ON TABLE migrations IS '{}'", mark));
  db.run("COMMIT");
  return left_out;
}

bool was_loaded(const std::string& url, const std::string& mark) {
  BulkConnection db(url);
  db.run(kTakeLoadingLock);
  return db.run("SELECT obj_description(to_regclass('migrations'), 'pg_class')").at(0).at(0) ==
         mark;
}

}  // namespace sakkok::db
