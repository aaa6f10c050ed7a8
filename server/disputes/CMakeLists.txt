sakkok_server_folder(ON audit)
