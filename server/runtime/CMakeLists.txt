sakkok_server_folder(DEPENDS sakkok_db sakkok_system USES lib::spdlog)
