// The server of a BareMove. It prints its port, and ends with its input.
//
//   bare-server DATA_DIR DATABASE_URL

#include <iostream>
#include <mutex>

#include "db/postgres/connection.h"
#include "server/rpc/listener.h"

int main(int count, char** arguments) try {
  namespace server = sakkok::server;
  const std::vector<std::string> words(arguments, arguments + count);
  sakkok::db::Connection database(words.at(2));
  database.script("CREATE TABLE bare_moves (move text)");
  std::mutex mutex;
  std::vector<std::shared_ptr<server::Call>> streams;

  server::Listener listener("127.0.0.1:0", server::load_or_make_certificate(words.at(1)), false);
  listener.serve([&](const server::Incoming& incoming, const std::shared_ptr<server::Call>& call) {
    const std::scoped_lock lock(mutex);
    if (incoming.method.ends_with("Watch")) return streams.emplace_back(call)->send("open");
    database.run("INSERT INTO bare_moves VALUES ($1)", incoming.request);
    for (const auto& stream : streams) stream->send(incoming.request);
    call->answer({});
  });
  std::cout << listener.port() << std::endl;
  std::cin.get();
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
