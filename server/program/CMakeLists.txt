sakkok_server_folder(ON audit lobby mail web USES sakkok_invitation sakkok_unicode)
