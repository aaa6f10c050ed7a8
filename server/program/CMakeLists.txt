sakkok_server_folder(ON audit mail web USES sakkok_invitation sakkok_unicode)
