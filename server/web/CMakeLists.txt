sakkok_server_folder(ON club disputes http pc site USES sakkok_crypto sakkok_settings sakkok_unicode)
