@echo off
rem Double-click to start Roundtale and open it in the browser. Takes the flags of "roundtale serve".
setlocal
set PYTHON=python
where py >nul 2>nul && set PYTHON=py -3
%PYTHON% --version >nul 2>nul || (
  echo Roundtale needs Python 3.11 or newer. Get it from https://www.python.org/downloads/
  pause
  exit /b 1
)
set ROUNDTALE_OPEN=1
%PYTHON% "%~dp0start" %* || pause
