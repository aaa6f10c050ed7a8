sakkok_program(sakkctl FOLDERS commands demo
               USES sakkok_computer sakkok_diagrams sakkok_directing sakkok_exports sakkok_roster sakkok_session
                    sakkok_settings sakkok_system sakkok_unicode sakkok_views lib::cli11 lib::json
               PCH <chrono> <condition_variable> <filesystem> <functional> <map> <fmt/core.h>)
