@echo off
rem Runs footwork from a distribution. FOOTWORK_OPTS adds JVM flags.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "flags=-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC"
if "%~1"=="search" set "flags=%flags% -XX:FreqInlineSize=70 -XX:LoopOptsCount=5 -XX:LoopUnrollLimit=0"
if "%~1"=="play" goto play
"%java%" %flags% -Djava.awt.headless=true %FOOTWORK_OPTS% -jar "%~dp0..\apps\cli\footwork-cli.jar" %*
exit /b %ERRORLEVEL%

:play
rem "shift" does not change %*, so the words after "play" are gathered one by one.
set "words="
:gather
shift /1
if "%~1"=="" goto open
set words=%words% %1
goto gather
:open
"%java%" %flags% %FOOTWORK_OPTS% -jar "%~dp0..\apps\playground\footwork-playground.jar" %words%
exit /b %ERRORLEVEL%
