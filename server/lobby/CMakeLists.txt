sakkok_server_folder(ON games USES sakkok_crypto sakkok_settings)
