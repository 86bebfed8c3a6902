include(GNUInstallDirs)
install(TARGETS hanoi-grader)
