sakkok_server_folder(ON audit club disputes pc USES sakkok_invitation sakkok_unicode)
