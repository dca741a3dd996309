@echo off
rem Runs footwork from a distribution. FOOTWORK_OPTS adds JVM flags.
setlocal
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" goto nojava
set "flags=-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC"
if "%~1"=="search" set "flags=%flags% -XX:FreqInlineSize=70 -XX:LoopOptsCount=5 -XX:LoopUnrollLimit=0"
if "%~1"=="play" goto play
"%java%" %flags% -Djava.awt.headless=true %FOOTWORK_OPTS% -jar "%~dp0..\apps\cli\footwork-cli.jar" %*
exit /b %ERRORLEVEL%

:play
rem The line is cut as a whole, since "shift" would split it at every comma and equals sign.
set words=%*
set "flags=%flags% --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
"%java%" %flags% %FOOTWORK_OPTS% -jar "%~dp0..\apps\playground\footwork-playground.jar" %words:*play=%
exit /b %ERRORLEVEL%

:nojava
echo footwork: no Java found. Install a JDK, version 17 or later, or set JAVA_HOME. 1>&2
exit /b 2
