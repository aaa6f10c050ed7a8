foreach(way IN ITEMS packages cmake)
  add_test(NAME Installed.PlaysAChampionship/${way}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed.sh" ${way} "${PROJECT_BINARY_DIR}")
endforeach()
add_test(NAME Shipped.IsOptimisedAndSurvivesWarnings
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/optimised.sh" "${PROJECT_BINARY_DIR}")
