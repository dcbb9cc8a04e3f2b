@echo off
rem Runs the kit from any folder, building it first if the sources are newer than the last build.
setlocal
set "KIT=%~dp0"
set "KIT=%KIT:~0,-1%"
set "JDK="
set PATHS="@%KIT%\src\main\launcher\java.options" --module-path "%KIT%\target\javafx" "-Dbacktrack.home=%KIT%" -cp "%KIT%\target\backtrack.jar;%KIT%\target\lib\*"

if defined JAVA_HOME call :try "%JAVA_HOME%"
for /f "delims=" %%J in ('where javac 2^>nul') do call :try "%%~dpJ.."
for /d %%J in ("%ProgramFiles%\Eclipse Adoptium\*" "%ProgramFiles%\Java\*" "%ProgramFiles%\Microsoft\jdk*" "%ProgramFiles%\Amazon Corretto\*" "%ProgramFiles%\Zulu\*" "%USERPROFILE%\.jdks\*") do call :try "%%~J"
if not defined JDK goto :no_jdk

if not exist "%KIT%\target\built" goto :build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath \"$env:KIT\target\built\").LastWriteTime; if (Get-ChildItem -Recurse -File -LiteralPath \"$env:KIT\src\main\" | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto :run

:build
where mvn >nul 2>nul || goto :no_maven
echo Building backtrack. This takes a minute or two, the first time only. 1>&2
if not exist "%KIT%\target" mkdir "%KIT%\target"
rmdir /s /q "%KIT%\target\lib" "%KIT%\target\javafx" 2>nul
del /f /q "%KIT%\target\kit.aot" "%KIT%\target\worker.aot" 2>nul
set "JAVA_HOME=%JDK%"
call mvn -B -q -f "%KIT%\pom.xml" -Dquick -Dmaven.test.skip -Darchives.skip package >"%KIT%\target\build.log" 2>&1 <nul
if errorlevel 1 goto :failed
rem Only for speed: the kit runs without the caches, so a failure here is no error.
"%JDK%\bin\java" %PATHS% "-XX:AOTCacheOutput=%KIT%\target\kit.aot" backtrack.cli.Training "%KIT%\target\training" >>"%KIT%\target\build.log" 2>&1 <nul
rmdir /s /q "%KIT%\target\training" 2>nul
echo built>"%KIT%\target\built"

:run
rem These two commands are all search, which the optimising compiler makes much faster.
set "JIT="
if "%~1"=="solve" set "JIT=-XX:TieredStopAtLevel=4"
if "%~1"=="generate" set "JIT=-XX:TieredStopAtLevel=4"
"%JDK%\bin\java" %PATHS% %JIT% "-XX:AOTCache=%KIT%\target\kit.aot" -Xlog:disable backtrack.cli.Main %*
exit /b %errorlevel%

:try
if defined JDK exit /b
if not exist "%~1\bin\javac.exe" exit /b
findstr /r /c:"^JAVA_VERSION=.2[5-9]" /c:"^JAVA_VERSION=.[3-9][0-9]" "%~1\release" >nul 2>nul && set "JDK=%~f1"
exit /b

:no_jdk
echo backtrack needs JDK 25 or later, and found none. Install one, such as Eclipse Temurin 25. 1>&2
echo If you have one already, set JAVA_HOME to its folder. 1>&2
exit /b 2

:no_maven
echo backtrack builds itself with Maven on first use, and 'mvn' is not on the PATH. Install Maven 3.8 or later. 1>&2
exit /b 2

:failed
echo The build failed. All that it said is in "%KIT%\target\build.log" 1>&2
exit /b 2
